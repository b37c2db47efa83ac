serve-no-folder = { $path } n'est pas un dossier.
serve-folder-taken = Une classe est déjà en cours dans { $path }. Arrêtez-la d'abord, ou utilisez un autre dossier.
serve-folder-public = { $path } est dans le dossier de la version web, où chacun pourrait lire ses fichiers. Utilisez un autre dossier.
serve-bad-keys = { $path } est abîmé, ou vient d'une version plus récente. Supprimez-le pour obtenir un nouveau code de classe et une nouvelle clé.
serve-file = Impossible d'utiliser { $path } : { $cause }.
serve-port-taken = Un autre programme utilise { $address }.
serve-no-socket = La classe ne peut pas écouter sur { $address } : { $cause }.

serve-bad-site = Indiquez l'adresse où s'ouvre Chess Tutor, comme https://example.org/chess/
serve-private = Seul cet ordinateur peut se connecter.
serve-shared = Partagée sur le réseau local.
serve-offline = Partagée, mais cet ordinateur n'est sur aucun réseau. Connectez-le, puis relancez la classe.
serve-no-build = La version web manque : les élèves n'ont rien à ouvrir. Lancez scripts/build-web dans le dossier des sources, puis relancez la classe.
    .named = Il n'y a pas de version web dans { $path } : les élèves n'ont rien à ouvrir. Lancez scripts/build-web dans le dossier des sources, puis relancez la classe.
serve-no-assignment = Aucun devoir n'est ouvert : les élèves n'ont rien à faire. Un devoir donné, ou placé dans le dossier de la classe, apparaît aussitôt.
serve-full = { $most } élèves se sont connectés aujourd'hui : c'est la limite, et les autres sont refusés.
serve-trouble = Impossible d'enregistrer le travail dans { $path } : { $cause }. Il attend sur les appareils des élèves, et sera renvoyé.

deny-unreadable = La classe n'a pas pu lire cela : { $why }
deny-key = Cette page est réservée au professeur. Ouvrez l'adresse qui contient la clé, affichée là où la classe a été lancée.
deny-code = Ce n'est pas le code de cette classe. Regarde l'écran du professeur.
deny-not-yours = Ce travail est celui d'un autre élève.
deny-full = La classe est pleine : elle a { $most } élèves. Préviens ton professeur.
deny-not-found = Il n'y a rien à cette adresse.
deny-assignment = Cette classe n'a pas ce devoir.
deny-pictures = Ce ne sont pas tes images. Réessaie.
deny-many-pictures = Cela fait beaucoup d'essais. Demande à ton professeur.
deny-signed-out = Touche de nouveau ton nom et tes images, ou demande à ton professeur.
deny-host = Cette classe ne répond pas sous ce nom. Utilise l'adresse en chiffres que montre l'enseignant, ou lance la classe avec `serve --name`.
deny-method = Cette adresse n'accepte que { $allowed }.
deny-slow = Le message a mis trop de temps à arriver. Réessaie.
deny-body = Le message est trop gros : la limite est de { $megabytes } Mo.
deny-hand-in = Ce travail est trop gros pour être envoyé : la limite est de { $megabytes } Mo. Rends-le dans un fichier.
deny-fast = Trop de messages sont arrivés à la fois. Attends un peu.
deny-guesses = C'est faux, et il y a eu beaucoup d'essais ratés. Vérifie, et attends un peu.
deny-busy = L'ordinateur du professeur est occupé. Réessaie dans un instant.
deny-save = L'ordinateur du professeur n'a pas pu enregistrer ton travail. Il sera renvoyé.

live-title = Classe Chess Tutor
live-join = Rejoindre la classe
live-scan = Scanne le carré, ou ouvre
live-code = Code de classe
live-qr = Code QR pour rejoindre la classe
live-project = Afficher au projecteur
live-joined = { $count ->
        [0] Personne n'est encore là aujourd'hui
        [one] Un élève est là aujourd'hui
       *[other] { $count } élèves sont là aujourd'hui
    }
live-absent = { $count ->
        [one] { $count } élève n'est pas venu
       *[other] { $count } élèves ne sont pas venus
    } aujourd'hui
live-stuck = { $count ->
        [0] Personne n'est en difficulté
        [one] Un élève est en difficulté
       *[other] { $count } élèves sont en difficulté
    }
live-stuck-at = { $name } en est à { $slips } erreurs ou indices à l'exercice { $number } de « { $title } ».
live-waiting = Quelqu'un attend d'entrer, sous le nom « { $name } ».
live-not-waiting = Cet appareil n'attend plus.
live-turn-away = Refuser
live-locked-out = { $name } a essayé trop de mauvaises images, et pourra réessayer dans cinq minutes, ou tout de suite avec de nouvelles images.
live-csv = Télécharger en CSV
live-lost = La classe ne répond pas : cette page n'est plus à jour. Elle continue d'essayer.

teach-class = Lancer une classe en direct
host-what = Ce que reçoivent les élèves
    .none = Aucun devoir n'est encore ouvert. Un devoir donné pendant la classe apparaît aussitôt.
host-watch = Voir où ils en sont
host-needed = { $count ->
        [one] Un élève a
       *[other] { $count } élèves ont
    } besoin de vous pour entrer. Appuyez sur « Voir où ils en sont ».
host-text = Les élèves se connectent avec un navigateur, sur tout appareil, sans rien installer. Cette fenêtre doit rester ouverte.
host-who = Qui peut entrer
    .advice = { $shared ->
        [yes] Tout appareil sur le Wi-Fi ou le réseau de cet ordinateur peut entrer avec le code de classe. Si votre système le demande, autorisez Chess Tutor dans le pare-feu.
       *[no] C'est pour faire un essai. Les appareils des élèves ne peuvent pas entrer.
    }
host-private = Cet ordinateur seul
    .warning = Seul cet ordinateur peut entrer. Pour accueillir les élèves, arrêtez la classe et choisissez « Appareils de ce réseau ».
host-shared = Appareils de ce réseau
host-start = Lancer la classe
host-failed = La classe n'a pas pu démarrer.
host-running = Votre classe est en cours
host-report = Voir le rapport
host-stop = Arrêter la classe
host-stopped = La classe est arrêtée. Son travail est enregistré.
host-add = Donner un autre devoir
host-copy = { $copied ->
        [yes] Copié. À cacher aux élèves
       *[no] Copier le lien du rapport
    }
host-other = Voir l'adresse d'un autre réseau
