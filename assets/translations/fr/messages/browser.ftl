link-title = Ce lien ne s'ouvre pas
link-advice = Demande à la personne qui l'a envoyé de le renvoyer. Le reste de l'appli marche normalement.
link-unknown = Rien ne s'appelle « { $text } » dans l'appli.
link-too-long = Il est trop long.
link-no-page = Il manque la partie après « # », qui désigne la page. Une messagerie l'a peut-être coupée ou cachée.
link-no-code = Il ne contient pas le devoir.
link-bad-position = Sa position est inutilisable : { $why }.
link-bad-move = Son coup { $number }, « { $text } », ne peut pas être joué.
link-go-on = Ouvrir l'appli
link-no-class = Il sert à rejoindre une classe. Cela ne marche que dans un navigateur, à l'adresse affichée par le professeur.

file-download = Télécharger
paste-button = Coller
warning-export = Télécharger mes progrès
file-browse-many = Choisir des fichiers
teach-elsewhere = { $hosted ->
        [yes] Vos classes, séries, fiches et rapports sont sur une page à part, pour que les élèves n'aient pas à la télécharger.
       *[no] Les outils du professeur sont sur l'ordinateur qui fait tourner cette classe. Ici, les élèves peuvent faire tout leur travail.
    }
teach-elsewhere-open = Ouvrir les outils du professeur
needs-desktop = Ce fichier est pour les outils du professeur. Ouvrez-les depuis l'onglet Prof, et déposez-le là.
dropped-plan = C'est un plan de trimestre. Dans l'onglet Prof, appuyez sur « Plan du trimestre », et ouvrez-le là.
teach-elsewhere-pupil = Ouvrir un devoir
dropped-unknown =
    Chess Tutor n'ouvre pas ce type de fichier.
    Il ouvre les leçons, séries, devoirs, copies, profils, parties et feuilles de calcul.
