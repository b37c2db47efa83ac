class-code-unreadable =
    В коде класса { $length } { $length ->
        [one] знак
        [few] знака
       *[many] знаков
    }: буквы и цифры. Посмотри на экран учителя.
class-title = Твой класс
class-join-title = Войди в свой класс
class-code-field = Код класса
class-code-advice = Код есть на экране учителя.
class-join = Войти
class-joining = Входим…
class-unreachable = Компьютер учителя не отвечает. Проверь Wi-Fi и узнай, идёт ли ещё урок.
class-greeting = Привет, { $name }!
class-tap-name = Нажми на своё имя
class-tap-pictures = Нажми на свои три картинки.
class-not-listed = Моего имени тут нет
class-find-name = Найти моё имя
class-waiting = Подожди учителя.
    .advice = Твоего имени пока нет в списке. Учитель может тебя впустить.
class-sign-in-again = Войти снова
password-pictures =
    { $count ->
        [0] Картинок пока нет
       *[other] Картинки: { $names }
    }
class-leave = Это не я
class-empty = Заданий от учителя пока нет. Они появятся здесь сами.
class-progress = Готово { $done } из { $total }
class-review = Посмотреть
sending-delivered = Вся работа у учителя.
sending-under-way = Отправляем учителю…
sending-held = Нет связи с учителем.
    .mark = Нет связи · { $name }
    .brief = Нет связи. Продолжай: работа отправится позже.
    .advice = Продолжай. Работа хранится здесь и отправится, когда связь вернётся.
sending-at-risk = Твоя работа нигде не сохранена.
    .advice = Связи нет, а это устройство не может её хранить. Не закрывай страницу или нажми «Сдать» и скопируй код.
sending-refused = Твоя работа не принята.
sending-by-hand = Сдать по-другому
sending-back = Назад в класс
