class-code-unreadable = Un code de classe a { $length } lettres et chiffres. Regarde l'écran du professeur.
class-title = Ta classe
class-join-title = Rejoins ta classe
class-code-field = Le code de la classe
class-code-advice = Le code est sur l'écran de ton professeur.
class-join = Entrer
class-joining = Connexion…
class-unreachable = L'ordinateur du professeur ne répond pas. Vérifie le Wi-Fi, et que la classe est encore ouverte.
class-greeting = Bonjour, { $name } !
class-tap-name = Touche ton nom
class-tap-pictures = Touche tes trois images.
class-not-listed = Mon nom n'est pas là
class-find-name = Trouver mon nom
class-waiting = Attends ton professeur.
    .advice = Ton nom n'est pas encore sur la liste. Ton professeur peut te faire entrer.
class-sign-in-again = Entrer de nouveau
password-pictures = { $count ->
        [0] Pas encore d'image
       *[other] Images : { $names }
    }
class-leave = Ce n'est pas moi
class-empty = Ton professeur n'a encore rien donné. Le travail apparaîtra ici tout seul.
class-progress = Fait : { $done } sur { $total }
class-review = Revoir

sending-delivered = Ton professeur a tout reçu.
sending-under-way = Envoi à ton professeur…
sending-held = Pas de connexion avec ton professeur.
    .mark = Hors ligne · { $name }
    .brief = Hors ligne. Continue : ton travail partira plus tard.
    .advice = Continue. Ton travail est gardé ici, et il partira quand la connexion reviendra.
sending-at-risk = Ton travail n'est enregistré nulle part.
    .advice = Il n'y a pas de connexion, et cet appareil ne peut pas le garder. Laisse cette page ouverte, ou appuie sur Rendre et copie le code.
sending-refused = Ton travail n'a pas été accepté.
sending-by-hand = Rendre autrement
sending-back = Retour à ta classe
