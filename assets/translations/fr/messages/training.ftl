tab-puzzles = Problèmes
tab-more = Plus
puzzles-title = Exerce ton œil
puzzles-unrated = Le mode Mélange choisit des problèmes à ton niveau, et estime ton Elo au fur et à mesure.
puzzles-rated = Ton Elo estimé est { $rating }.{ $provisional ->
        [yes] {" "}Il se précisera après quelques problèmes.
       *[no] {""}
    }
puzzles-drills = Travailler un thème
puzzles-patterns = Tableaux de mat

mode-mix = Mélange
personal-best = { $best ->
        [0] {""}
       *[other] Ton record : { $best }.
    }
mode-sprint = Sprint
    .summary = Trois minutes, trois vies. { personal-best }
mode-streak = Sans faute
    .summary = De plus en plus dur, jusqu'à l'erreur. { personal-best }
mode-daily = Séance du jour
    .offer = { $done ->
        [yes] La séance du jour est faite. Encore ?
       *[no] Séance du jour
    }
daily-end = C'est tout pour aujourd'hui !
    .detail = { $right ->
        [0] Un peu chaque jour, c'est ainsi qu'on retient.
        [one] Tu en as réussi un du premier coup.
       *[other] Tu en as réussi { $right } du premier coup.
    }
mode-review = Révision
    .summary = { $due ->
        [0] { $rules ->
            [0] Les problèmes que tu rates reviennent ici.
           *[other] De nouvelles questions sur les règles qui te piègent.
        }
        [one] Un problème raté t'attend.
       *[other] { $due } problèmes ratés t'attendent.
    }

drill-level = Niveau
pattern-progress = { $done } { $done ->
        [one] problème réussi
       *[other] problèmes réussis
    } sur { $total }
drill-start = S'entraîner sans limite
drill-sets = Séries de { $size } problèmes

round-waiting = Recherche d'un problème…
show-solution = Solution
explore = Explorer
explore-cost = Explorer compte comme une erreur, et fait baisser ton Elo.
    .go = Explorer quand même
    .stay = Plus tard
explore-title = Échiquier libre
status-revealed = La solution a été montrée.
puzzle-rating = Elo estimé : { $rating }
score-practice = { $total ->
        [0] {""}
       *[other] { $right } { $right ->
            [one] réussi
           *[other] réussis
        } sur { $total }
    }
score-mix = Elo { $rating }
score-streak = { $right } de suite
score-sprint = { $right } { $right ->
        [one] réussi
       *[other] réussis
    } · { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    } · { $clock }
round-finish = Finir
round-again = Rejouer
round-leave = Fini
set-finish = Essayer les autres
set-end = { $left ->
        [0] Série terminée !
       *[other] Fin de la série
    }
    .detail = { $left ->
        [0] Tu as réussi tous les problèmes.
        [one] Il reste un problème à résoudre.
       *[other] Il reste { $left } problèmes à résoudre.
    } Du premier coup : { $clean }.
review-empty = Rien à réviser
    .detail = Les problèmes que tu rates reviennent ici, comme les règles que tu oublies souvent.
review-end = Révision finie
    .detail = Un problème réussi revient de moins en moins souvent, jusqu'à ce que tu le connaisses.
record-end = { $record ->
        [yes] Nouveau record !
       *[no] { $sprint ->
            [yes] Le sprint est fini
           *[no] Le sans-faute est fini
        }
    }
    .detail = { $best ->
        [0] Voilà ton score à battre.
       *[other] Avant, ton record était de { $best }.
    }

statistics = Statistiques
statistics-rating = Elo
statistics-rated-puzzles = Problèmes en mode Mélange
statistics-accuracy = Réussis du premier coup
    .detail = { $count ->
        [0] Résous des problèmes, et chaque thème aura sa barre ici.
       *[other] Le thème à travailler le plus est en haut.
    }
statistics-counts = { $right } sur { $total }{ $illegal ->
        [0] {""}
        [one] {" "}· 1 coup illégal
       *[other] {" "}· { $illegal } coups illégaux
    }
statistics-bests = Tes records
    .detail = Sprint : { $sprint } · Sans faute : { $streak }

status-unaided = Réponds d'abord. Ensuite, tu pourras essayer des coups.
status-history = Derniers coups : { $moves }
