projector-open = Projeter
projector-empty = Il n'y a rien à montrer.
projector-draw = Dessiner
projector-clear = Effacer
projector-hide = Cacher
projector-example = Montrer
projector-choice = { $letter }. { $answer }{ $right ->
        [yes] {" "}✓
       *[no] {""}
    }
projector-wrong-answer = Quelqu'un a répondu « { $answer } ». Qu'est-ce qui ne va pas ?

report-mistakes = Erreurs
    .none = Personne n'a fait d'erreur.
    .more = Voir plus
    .count = { $illegal ->
        [yes] Illégal
       *[no] Faux
    } · { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
    .given = Réponse donnée : { $answer }
    .project = Tout projeter
    .show-names = Voir les noms
    .hide-names = Cacher les noms
    .rule = À revoir aussi : { $rule }.
    .names = { $more ->
        [0] { $names }
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }
    .replay = Revoir
