# What is shown to the whole class.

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
    .rule = To go over: { $rule }.
    .names = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }
    .replay = Replay: { $name }
