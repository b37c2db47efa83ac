teach-plan = Plan du trimestre
    .summary = Douze semaines prêtes à enseigner, imprimer et donner

plan-week = Semaine { $number } : { $title }
plan-week-number = Semaine { $number }
plan-harder = { $week } (plus difficile)
plan-change = Adaptez-le
    .built-in = Le plan est un fichier texte. Changez ses textes ou ses exercices, ajoutez des semaines, puis ouvrez-le ici.
    .own = C'est votre plan, tel qu'il était à l'ouverture. Après avoir modifié son fichier, rouvrez-le.
plan-restore = Revenir au plan fourni
plan-unreadable = Votre plan est illisible.
    .detail = Voici le plan fourni. Rouvrez le vôtre pour voir ce qui ne va pas. Sa copie est ici : { $path }.
plan-not-kept = Votre plan n'a pas pu être gardé pour la prochaine fois.
plan-not-forgotten = Votre plan n'a pas pu être retiré.

plan-copy = Faire une copie à modifier
    .advice = Enregistrez le plan dans un fichier, et modifiez-le dans un éditeur de texte. Les notes du début expliquent comment.
    .done = Le plan est enregistré.
plan-open = Ouvrir votre plan
    .advice = Votre plan est vérifié, puis gardé ici pour la prochaine fois. Vous pouvez toujours revenir au plan fourni.
    .checking = Vérification des semaines…
    .faulty = Rien n'a été modifié. Corrigez les points ci-dessous, puis rouvrez le fichier.

plan-aim = Objectif
plan-teach = Déroulement
plan-mistakes = Erreurs courantes
plan-positions = Positions à montrer
    .button = Projeter les positions
plan-game = Jeu : { $game }
    .button = Lancer le jeu
plan-homework = Devoir
    .detail = { $easier ->
        [one] { $easier } exercice plus facile
       *[other] { $easier } exercices plus faciles
    }, ou { $harder ->
        [one] { $harder } plus difficile
       *[other] { $harder } plus difficiles
    }.
plan-print = Notes et fiche
    .detail = Vos notes, une fiche { $count ->
        [one] d'un exercice
       *[other] de { $count } exercices
    } et son corrigé.
    .button = Imprimer la semaine
    .done = La semaine est prête à imprimer.
