teach-title = Pour les enseignants
teach-text = Saisissez votre classe une fois, donnez-lui du travail chaque semaine, et voyez sur quelle règle bute chaque enfant. Tout reste sur cet ordinateur.
teach-classes = Vos classes
teach-class-summary = { $pupils ->
        [0] Pas de liste
        [one] Un élève
       *[other] { $pupils } élèves
    } · { $assignments ->
        [one] { $assignments } devoir
       *[other] { $assignments } devoirs
    }
teach-new-class = Nouvelle classe
    .summary = Tapez ou collez les noms, ou utilisez un tableur
teach-open-class = Ouvrir une classe
    .summary = Depuis une sauvegarde, ou un autre ordinateur
teach-latest = { $class } : du nouveau
teach-give = Enseigner
teach-assign = Donner un devoir
    .summary = Leçons et problèmes, en classe ou à la maison
teach-report = Corriger des copies
    .summary = Collez des codes ou déposez des fichiers, et voyez les règles à revoir
teach-project = Afficher au projecteur
    .summary = Une leçon ou une série, en très grand
teach-pupil = Ouvrir un devoir
    .summary = Pour le faire comme un élève
teach-sets = Vos séries
confirm = Confirmer

class-first-name = Ma classe
class-done = Terminé
class-assignments = Devoirs
class-pupils = Élèves
class-term = Trimestre
class-files = Documents
class-new-advice = Donnez un nom à la classe, et listez ses élèves. Chacun reçoit trois images pour se connecter. Vous pourrez tout modifier plus tard.
class-name = Nom de la classe
class-bad-name = Il faut un nom à la classe. { $why }
class-make = Créer la classe
class-renamed = La classe a été renommée.
class-no-assignments = Cette classe n'a encore rien reçu.
class-finished = terminé : { $finished }
class-archived = Voir les archives ({ $count })
class-too-many-assignments = Une classe peut avoir { $most } devoirs. Créez une nouvelle classe pour l'année suivante.
class-assignment-gone = Ce devoir n'est plus dans la classe.
class-no-list = Cette classe n'a pas de liste : les élèves tapent le nom qu'ils veulent. Avec une liste, chaque enfant a sa place, et retrouve son travail sur tout appareil.
class-add-pupils = Ajouter des élèves
class-use-hand-ins = Partir des noms des copies
class-removed = Retirés
    .summary = Leur travail est conservé, mais pas affiché
class-open-backup = Une sauvegarde
    .advice = Ouvrez le fichier créé par Sauvegarde. Si la classe est déjà ici, ce qui lui manque est ajouté, et rien n'est retiré.
class-open-folder = Un dossier de classe
    .advice = Ouvrez comme classe un dossier de devoirs et de copies. Il reste où il est, et le nouveau travail y est enregistré.
class-export = Imprimer ou enregistrer
class-place = { $browser ->
        [yes] La classe n'est conservée que dans ce navigateur. Effacer les données du navigateur la supprime.
       *[no] La classe est conservée dans { $path }.
    }
class-delete = { $own ->
        [yes] Supprimer la classe
       *[no] Retirer de la liste
    }
    .question = { $own ->
        [yes] La classe « { $name } » et tout le travail de ses élèves seront supprimés définitivement.
       *[no] La classe « { $name } » ne sera plus dans l'onglet Prof. Son dossier reste tel quel.
    }
backup-never = Cette classe n'a jamais été sauvegardée.
    .where = Voyez Sauvegarde, dans « Documents ».
backup-last = La dernière sauvegarde date { $days ->
        [0] d'aujourd'hui
        [one] d'hier
       *[other] d'il y a { $days } jours
    }.
backup-assignment = Devoir { $number }
backup-hand-in = Copie { $number }
export-cards = Cartes
    .advice = Une carte à garder pour chaque enfant, avec son nom et ses trois images. Pendant une classe en direct, elle porte aussi un carré à scanner, valable tant que l'adresse ne change pas.
export-certificates = Diplômes
    .advice = Un seul PDF, avec un diplôme par enfant.
export-workbook = Carnet de notes
    .advice = Un classeur (.xlsx) avec les notes de chaque élève à chaque devoir.
export-mark-book = Carnet en CSV
    .advice = Les mêmes notes dans un fichier CSV.
export-backup = Sauvegarde
    .advice = Toute la classe dans un fichier, qui s'ouvre sur tout ordinateur et dans le navigateur. Il contient les images et le travail des enfants : gardez-le en lieu sûr.

state-open = Ouvert
    .advice = Il est proposé aux élèves d'une classe en direct.
state-closed = Fermé
    .advice = Il n'est plus proposé aux élèves. Le travail rendu compte toujours.
state-archived = Archivé
    .advice = Il est fermé, et absent des listes et de la grille du trimestre. Ses notes restent dans les totaux et le carnet de notes.
audience-class = Toute la classe
audience-all-but = Tous sauf { $group }
audience-one = Un élève
    .which = Lequel ?
audience-gone = Un élève qui est parti
held-edit = { $file } a été modifié. { $voided } Sans votre accord, les élèves reçoivent « { $title } » comme avant.
held-edit-title = Une modification annulerait du travail.
held-edit-accept = Utiliser le fichier modifié
held-edit-refuse = Garder comme avant

roster-unreadable = La liste de la classe, { $path }, est illisible. { $why }
roster-gone = Cet élève n'est plus sur la liste.
roster-bad-name = « { $name } » ne peut pas figurer sur la liste. { $why }
roster-full = Une classe peut avoir { $most } élèves, y compris ceux qui ont été retirés sans être effacés.
roster-taken = { $name } est déjà sur la liste. Pour distinguer deux enfants, ajoutez une initiale.
roster-added = { $count ->
        [0] Aucun élève n'a été ajouté.
        [one] Un élève a été ajouté.
       *[other] { $count } élèves ont été ajoutés.
    }
roster-repeats = { $many ->
        [yes] { $count } noms y étaient déjà.
       *[no] Déjà sur la liste : { $names }.
    } Pour distinguer deux enfants du même nom, ajoutez une initiale.
question-who = Qui a rendu un travail sous le nom « { $name } » ?
question-is = C'est { $name }
question-other = Un autre élève…
question-new = Un nouvel élève
question-nobody = Personne de cette classe
question-more = { $count ->
        [one] Un autre nom est incertain
       *[other] { $count } autres noms sont incertains
    }.

pupil-unlisted = Pas sur la liste
pupil-progress = Progrès
pupil-parent = Pour les parents
    .advice = Une page pour la famille : les résultats de cet enfant, et ce qu'il faut travailler. Aucun autre enfant n'y est nommé.
pupil-settings = Nom et images
pupil-weak = Règles qui posent encore problème
    .none = Aucune.
pupil-next = Que donner ensuite
pupil-give = Donner « { $title } »
pupil-give-other = { $other ->
        [yes] Donner autre chose
       *[no] Lui donner du travail
    }
pupil-pictures = Images de connexion
pupil-reset = Changer ses images
    .question = { $name } reçoit trois nouvelles images, et sa session est fermée sur tous les appareils. Sa carte ne fonctionne plus. Son travail est conservé.
    .done = Les nouvelles images sont ci-dessous.
pupil-name = Nom
pupil-rename = Renommer
pupil-no-group = Aucun groupe
pupil-new-group = Nouveau groupe
    .add = Ajouter
pupil-merge = Un enfant en double
    .start = Fusionner un autre élève avec celui-ci
    .advice = Qui est aussi { $name } ? Tout son travail comptera ici. Vous pourrez annuler.
    .done = Ils ne font plus qu'un élève.
pupil-unmerge = Annuler la fusion avec { $name }
    .done = Ce sont de nouveau deux élèves, chacun avec son travail.
pupil-detach = Le travail signé « { $name } » n'est pas le sien
    .done = Ce travail ne compte plus ici. La première page de la classe demande à qui il est.
pupil-remove = Retirer de la classe
pupil-removed = { $name } ne fait plus partie de la classe, et ne peut plus entrer. Son travail est conservé jusqu'à ce que vous l'effaciez.
pupil-restore = Réintégrer
pupil-erase = Effacer ses données
    .question = { $name } : son nom et tout son travail seront supprimés définitivement de cette classe. Ils restent dans les sauvegardes et sur ses appareils.
outlook-nothing = { $given ->
        [0] Rien n'a encore été donné.
       *[other] Aucun devoir n'a encore été commencé.
    }
outlook-finished = A terminé { $count } { $count ->
        [one] devoir
       *[other] devoirs
    } sur { $of }.
outlook-solved = A réussi { $count } { $count ->
        [one] exercice
       *[other] exercices
    } sur { $of }, dont { $first } du premier coup.
outlook-trend = { $way ->
        [up] Plus de réussites du premier coup qu'avant
        [down] Moins de réussites du premier coup qu'avant
       *[level] À peu près autant de réussites du premier coup qu'avant
    } : { $lately } % récemment, contre { $before } %.
outlook-rule = { $rule } : { $wrong } { $wrong ->
        [one] erreur
       *[other] erreurs
    } dans { $assignments ->
        [one] un devoir
       *[other] { $assignments } devoirs
    }
outlook-finish = Terminer « { $title } ».
outlook-revisit = Revoir la leçon « { $title } ».
outlook-go-on = Passer à la leçon « { $title } ».

term-solved = Réussis
term-first-try = Du premier coup
    .score = { $count }/{ $of } du 1er coup
term-advice = Les nombres comptent les exercices { $first_try ->
        [yes] réussis du premier coup
       *[no] réussis
    }. Appuyez sur une case pour voir la page de l'enfant. Vide : non donné.
term-key = Les nombres comptent les exercices réussis. … signifie pas terminé, – pas commencé, et une case vide non donné.
term-all-solved = Tous
term-half-solved = La moitié ou plus
term-few-solved = Moins de la moitié
term-not-given = non donné
term-column = { $title } : terminé par { $finished }, avec { $right } de premiers essais justes.
term-doubt = La copie rendue par { $name } pour « { $title } » ne correspond pas à ses coups, ou était trop longue à corriger. Son rapport en dit plus.
score-marks = { $count } { $count ->
        [one] réussi
       *[other] réussis
    } sur { $of }, { $first } du premier coup
book-marks = Carnet de notes
book-results = Résultats
book-group = Groupe
book-finished = Devoirs terminés
book-assignment = Devoir
book-late = En retard
book-solved = { $title } : réussis
book-first-try = { $title } : premier essai
book-of = { $title } : sur
