# What is shown to the whole class.

projector-open = Project
projector-empty = There is nothing to show.
projector-draw = Draw
projector-clear = Clear
projector-hide = Hide
projector-example = Show
projector-choice = { $letter }. { $answer }{ $right ->
        [yes] {" "}✓
       *[no] {""}
    }
projector-wrong-answer = One answer was “{ $answer }”. What is wrong with it?

## The commonest mistakes

report-mistakes = Mistakes
    .none = Nobody made a mistake.
    .more = Show more
    .count = { $illegal ->
        [yes] Illegal
       *[no] Wrong
    } · { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
    .given = Answered: { $answer }
    .project = Project them all
    .show-names = Show names
    .hide-names = Hide names
    .rule = Also to go over: { $rule }.
    .names = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }
    .replay = Replay
