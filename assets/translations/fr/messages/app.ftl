app-title = Chess Tutor
tab-learn = Leçons
tab-play = Jouer
tab-board = Échiquier
tab-rules = Règles
tab-progress = Progrès
tab-teach = Prof
tab-settings = Options
leave = Quitter cette page
more-below = Voir plus
cancel = Annuler
dismiss = Fermer

file-path = Fichier
file-folder-path = Dossier
file-any = Tous les fichiers
file-open = Ouvrir
file-save = Enregistrer
file-browse = { $purpose ->
        [save] Choisir où enregistrer…
        [folder] Choisir un dossier…
       *[open] Choisir un fichier…
    }
file-advice = { $purpose ->
        [folder] Déposer le dossier sur cette fenêtre, ou taper son chemin.
       *[open] Déposer le fichier sur cette fenêtre, ou taper son chemin.
    }
file-no-dialog = Cet ordinateur n'a pas de sélecteur de fichiers : il faut taper le chemin ici.
file-exists = Ce fichier existe déjà.
file-replace = Remplacer ce fichier
file-keep = Le garder
file-failed = Impossible d'écrire { $path } : { $cause }.

board-label = Échiquier. { $square }
square-empty = { $square }, vide
square-with = { $square }, { $piece }
square-held = en main
square-in-check = en échec
square-star = étoile
square-found = trouvée
square-dot = coup possible
square-marked = { $meaning ->
        [threat] menace
        [blocked] barrée
        [path] sur le chemin
        [hint] indice
       *[focus] marquée
    }
board-side = { $side } : { $pieces }.
board-piece = { $piece } { $square }
board-bare = L'échiquier est vide.
board-dark-corner = Le coin en bas à droite est foncé.
board-stars = Étoiles : { $squares }.
board-marked = { $meaning ->
        [threat] Menaces
        [blocked] Cases barrées
        [path] Chemin
        [hint] Indices
       *[focus] Cases marquées
    } : { $marks }.
board-arrow = flèche de { $from } à { $to }
board-last-move = Dernier coup : de { $from } à { $to }.
spoken-move = { $piece } de { $from } à { $to }
spoken-capture = { $piece } de { $from } à { $to }, prend { $taken-un }
spoken-castling = { $side-les-cap } font le { $wing ->
        [short] petit
       *[long] grand
    } roque
spoken-promotion = et devient { $piece-un }
spoken-check = Échec.
spoken-new-position = La position a changé.
tray-piece = { $piece-cap } en réserve
promotion-title = Choisis la nouvelle pièce
promotion-choice = Promouvoir en { $piece }
status-over = La partie est finie
status-done = Réussi
status-you-play = Tu as { $side-les }
status-count = Coups par camp sans prise ni coup de pion : { $moves }{ $limits ->
        [yes] . La nulle se réclame à 50, et est automatique à 75.
       *[no] {""}
    }
type-move = Tape un coup
type-answer = Ta réponse
play-typed = Jouer
check-answer = OK
flip = Tourner
show-again = Revoir
show-me = Montre-moi
watch-mate = Voir un mat

statistics-plot = La courbe de ton Elo, de { $first } au début à { $last } aujourd'hui

first-who = Qui apprend ?
    .name = Ton prénom
    .done = OK
welcome-title = { $stage ->
        [new] Apprenons les échecs !
        [finished] Tu connais les règles !
       *[returning] Te revoilà !
    }
welcome-start = { $stage ->
        [new] Commencer : { $title }
       *[returning] Continuer : { $title }
    }
welcome-placement = Tu sais jouer ? Fais un petit test
chapter = { $number }. { $title }
side-lessons = En plus : { $title }
side-chapters = Pour aller plus loin
badge = Badge « { $title } »{ $earned ->
        [yes] {""}
       *[no] , pas encore gagné
    }
own-lessons = Ton professeur t'a donné un fichier de leçon ? Dépose-le sur cette fenêtre.
stars-earned = { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } sur 3
steps-done = { $done } { $done ->
        [one] étape faite
       *[other] étapes faites
    } sur { $total }

step-count = { $step } sur { $total }
step-back = Retour
retry = Refaire
next = Suite
skip = Passer
refused-as-asked = Tu as vu : c'est interdit ! { $reason }
why = Pourquoi ?
turn-board = Tourner l'échiquier
take-off = Enlever
end-title = { $stars ->
        [0] Fin de la leçon
        [3] Parfait !
       *[other] Leçon terminée !
    }
end-text = { $stars ->
        [0] Il reste { $left ->
            [one] une étape
           *[other] { $left } étapes
        } à faire. Continue maintenant, ou reviens plus tard.
        [3] Tu as gagné les trois étoiles.
       *[other] Tu peux viser les trois étoiles quand tu veux.
    }
end-next = Suite : { $title }
end-play = Jouer : { $title }
end-practise = S'entraîner : { $title }
end-badge = Tu as gagné un badge !
    .text = Tu as réussi le bilan « { $title } ».
    .missed = Pour le badge, réussis la moitié des étapes du premier coup. Réessaie quand tu veux.
end-finish = Faire les étapes sautées
end-again = Recommencer
end-course = Retour au parcours
placement-title = Commence par « { $chapter } »
placement-text = Tu en as réussi { $right } sur { $total } du premier coup. Rien n'est verrouillé : tu peux faire la leçon que tu veux.
placement-advice = Au test, tu as eu { $right } sur { $total } : commence donc par « { $chapter } ».
placement-start = Commencer : { $title }

faults-title = Impossible d'ouvrir ce fichier.
faults-text = Rien n'a été modifié. Corrigez les points ci-dessous, puis déposez de nouveau le fichier ici.
faults-copy = Copier la liste

certificate = Diplôme d'échecs
    .text = a terminé tout le parcours de Chess Tutor, et a appris les règles du jeu d'échecs.
    .date = Remis le { $date }
    .advice = Enregistre ton diplôme, puis ouvre-le et imprime-le.
    .standing = { $left ->
        [0] Tu as gagné ton diplôme. Bravo !
        [one] Encore une leçon du parcours, et ton diplôme est prêt.
       *[other] Encore { $left } leçons du parcours, et ton diplôme est prêt.
    }
certificate-open = Recevoir ton diplôme

rules-title = Les règles des échecs
rules-search = Chercher : roque, nulle, pion…
rules-none = Aucune règle trouvée. Essaie d'autres mots, comme le nom d'une pièce.
rule-article = Règles du jeu de la FIDE, article { $article }
rule-done = Retour

play-title = Jouer une partie
variant-chess = Échecs
    .summary = Le jeu complet, avec l'aide de l'appli
variant-pawn-wars = Bataille de pions
    .summary = Rien que des pions : le premier au bout gagne
variant-queen-against-pawns = Dame contre pions
    .summary = La dame blanche arrêtera-t-elle huit pions ?
variant-knights-against-pawns = Cavaliers contre pions
    .summary = Deux cavaliers blancs arrêteront-ils quatre pions ?
play-opponent = Contre
level-first-day = 1 · Débutant
level-gentle = 2 · Gentil
level-steady = 3 · Solide
level-sharp = 4 · Rusé
level-strong = 5 · Fort
play-two-people = À deux sur cet échiquier
play-side = Ton camp
play-start = Lancer la partie
play-return = Retour à la partie
play-practice = S'entraîner à gagner
game-goal = Mets l'autre roi échec et mat
    .race = Amène un pion au bout avant l'autre camp
    .catch = Prends tous les pions avant qu'un seul arrive au bout
game-opponent = Adversaire : { $opponent }
game-take-back = Annuler
game-take-it-back = Annuler ce coup
game-offer = Nulle ?
game-resign = Abandon
game-really-resign = J'abandonne
game-how = Fais glisser une pièce, ou touche-la puis touche sa case. Essaie tous les coups : l'appli explique ceux qui sont interdits.
game-new = Nouvelle
game-again = Rejouer
game-play-on = Continuer
game-claim = Réclamer la nulle
game-accept = Accepter la nulle
game-examine = Revoir

board-welcome = Joue pour les deux camps, ou colle une position ou une partie, puis pose tes questions.
board-searching = Recherche…
board-result = { $winner ->
        [white] Les Blancs ont gagné
        [black] Les Noirs ont gagné
       *[nobody] Nulle
    }
ask-position = { $standing ->
        [drawn] Pourquoi la nulle ?
        [won] Pourquoi est-ce mat ?
        [recorded-draw] Pourquoi cette nulle ?
        [recorded-win] Pourquoi cette fin ?
       *[open] Partie nulle ?
    }
ask-last-move = Pourquoi était-ce permis ?
ask-timeout = Temps { $side-des } écoulé ?
ask-resign = Abandon { $side-des } ?
board-clear-drawing = Effacer les flèches
board-game-of = Partie { $game } sur { $total }
board-players = { $white } – { $black }, { $result }
board-previous-game = Partie précédente
board-next-game = Partie suivante
board-first = Début
board-forward = Avancer
board-last = Fin
board-new = Nouveau
board-edit = Placer
board-paste = Coller
board-undo = Annuler
board-redo = Rétablir
board-copy-fen = Copie FEN
board-copy-pgn = Copie PGN
board-copied = Copié
board-draw = Flèches
board-large-text = Gros texte
board-paste-here = Colle ici un FEN, un PGN ou des coups
board-load = Charger
editor-advice = Fais glisser des pièces sur l'échiquier, ou choisis-en une et touche des cases. Pour enlever une pièce, fais-la glisser dehors.
editor-castling = { $wing ->
        [short] Petit
       *[long] Grand
    } roque permis { $side-aux }
editor-en-passant = Prise en passant possible en { $square }
editor-clear = Vider
editor-remove = Enlever
editor-start = Départ
editor-done = Fini

first-profile = Élève
progress-totals = { $done ->
        [one] { $done } leçon terminée
       *[other] { $done } leçons terminées
    }
progress-badges = Tes badges
progress-abilities = Ce que tu sais faire
    .none = Termine une leçon du parcours, et elle apparaîtra ici.
progress-exercises = { $done ->
        [one] { $done } exercice fait
       *[other] { $done } exercices faits
    } dans les leçons, les séries et les devoirs, pour { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
standing-breaking = Règles à travailler ({ $count })
standing-learning = Règles que tu apprends ({ $count })
standing-known = Règles que tu connais ({ $count })
standing-record = { $broken ->
        [0] Leçon : { $title }
        [one] Oubliée une fois · { $title }
       *[other] Oubliée { $broken } fois · { $title }
    }
profile-switch = Changer ou ajouter un profil
profile-export = Exporter
    .advice = Enregistre les progrès de ce profil dans un fichier, pour les garder ou les emporter sur un autre ordinateur.
profile-import = Importer
    .advice = Choisis un fichier exporté. Il s'ajoute à ce qui est ici, et rien n'est effacé.
profile-namesake = Il y a déjà « { $name } » ici. Est-ce la même personne ?
    .apart = Non, ajouter « { $name } »
    .merge = Oui, réunir les deux
profile-picture = Image
avatar-cat = Chat
avatar-dog = Chien
avatar-fox = Renard
avatar-bear = Ours
avatar-panda = Panda
avatar-rabbit = Lapin
avatar-frog = Grenouille
avatar-lion = Lion
avatar-mouse = Souris
avatar-penguin = Pingouin
avatar-pig = Cochon
avatar-monkey = Singe
profile-rename = Renommer
    .name = Le nouveau nom
profile-delete = Supprimer
    .ask = Supprimer « { $name } » ?
    .advice = Ses étoiles et ses devoirs seront effacés aussi, pour toujours. Exporte d'abord le profil pour en garder une copie.
    .keep = Non, garder
    .confirm = Oui, supprimer
profile-new = Nom du nouveau profil
profile-add = Ajouter
profile-done = C'est fait.
profile-failed = Cela n'a pas marché.
profile-exported = Enregistré dans { $path }
profile-imported = Importé dans le profil { $name } : { $added } { $added ->
        [one] nouvelle entrée
       *[other] nouvelles entrées
    }, { $known } déjà là{ $damaged ->
        [0] {""}
        [one] , { $damaged } abîmée et ignorée
       *[other] , { $damaged } abîmées et ignorées
    }.

warning-title = À propos de ton travail enregistré
warning-damaged = { $count ->
        [one] Une ligne de ton fichier de progrès est illisible
       *[other] { $count } lignes de ton fichier de progrès sont illisibles
    }. Le fichier est gardé, et tout le reste est utilisé.
warning-cannot-read = Impossible de lire tes anciens progrès : { $cause }.
warning-cannot-write = Tes progrès ne sont pas enregistrés : { $cause }. Ils sont gardés tant que cette fenêtre est ouverte, et tu peux les exporter dans Progrès.
warning-newer = Tes progrès viennent d'un Chess Tutor plus récent : celui-ci ne touche donc pas au fichier. Ce que tu fais maintenant n'est pas enregistré, mais tu peux l'exporter dans Progrès.
warning-settings-damaged = Certaines options sont illisibles. Le fichier est gardé ici : { $path }.
warning-settings-newer = Les options viennent d'un Chess Tutor plus récent : les changements ne seront pas gardés.
warning-settings-cannot-write = Impossible d'enregistrer les options : { $cause }.

rule-no-piece = Jouer une pièce qui est là
rule-not-your-turn = On joue chacun son tour
rule-ambiguous = Écrire quelle pièce joue
rule-wrong-shape = Chaque pièce a son déplacement
rule-pawn-backward = Le pion ne recule jamais
rule-pawn-double-step = Deux cases au premier coup du pion seulement
rule-pawn-needs-capture = Le pion ne va en diagonale que pour prendre
rule-pawn-captures-straight = Le pion ne prend jamais tout droit
rule-en-passant-wrong-rank = En passant : depuis la cinquième rangée
rule-en-passant-expired = En passant : tout de suite
rule-en-passant-not-double-step = En passant : après un double pas
rule-en-passant-no-right = En passant : selon le dernier coup
rule-blocked = Seul le cavalier saute
rule-own-piece = Jamais sur une pièce de son camp
rule-captures-king = On ne prend jamais le roi
rule-castle-king-moved = Pas de roque si le roi a bougé
rule-castle-no-rook = Pas de roque sans la tour
rule-castle-rook-moved = Pas de roque avec une tour qui a bougé
rule-castle-no-right = Le droit au roque perdu reste perdu
rule-castle-blocked = Il faut des cases vides pour roquer
rule-castle-in-check = Pas de roque en échec
rule-castle-through-check = Pas de roque à travers un échec
rule-castle-into-check = Pas de roque vers une case attaquée
rule-kings-touch = Les rois ne se touchent jamais
rule-piece-defended = Le roi ne prend pas une pièce protégée
rule-into-check = Ne jamais se mettre en échec
rule-double-check = En échec double, bouger le roi
rule-still-in-check = Il faut parer l'échec
rule-en-passant-exposes-king = En passant : sans découvrir le roi
rule-pinned = Une pièce clouée reste devant son roi
rule-promotion-needed = Un pion arrivé au bout se transforme
rule-bad-promotion = Promotion en dame, tour, fou ou cavalier
rule-game-over = Plus de coup après la fin de la partie

settings-size = Taille du texte
    .step = { $percent } %
settings-contrast = Échiquier très contrasté
settings-colours = Couleurs
theme-system = Comme le système
theme-light = Clair
theme-dark = Sombre
settings-board = Sur l'échiquier
settings-dots = Montrer par des points où aller
settings-motion = Moins d'animations
settings-explanations = Toujours montrer toute l'explication
settings-coach = Coach : me signaler une grosse erreur contre l'ordinateur
settings-keys = Clavier
    .text =
        - **Tab** passe d'un bouton à l'autre, et à l'échiquier.
        - Sur l'échiquier, les **flèches** choisissent une case, et **Entrée** soulève ou pose une pièce. **Échap** la lâche.
        - Pour entrer un coup, tape-le simplement, comme **e4** ou **g1f3**.
        - Quand une étape est réussie, **Entrée** passe à la suivante.
        - **Page suivante** et **Page précédente** font défiler le texte.
        - **Ctrl +** et **Ctrl −** agrandissent ou réduisent tout.
settings-about = Chess Tutor { $version } enseigne les Règles du jeu d'échecs de la FIDE (2023). Il ne demande aucun compte, et n'envoie rien nulle part, sauf à une classe que tu rejoins.
