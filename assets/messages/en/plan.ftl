# The plan for a term.

teach-plan = Plan for a term
    .summary = Twelve weeks, each ready to teach, print and assign

## The list of weeks

plan-week = Week { $number }: { $title }
plan-week-number = Week { $number }
plan-harder = { $week } (harder)
plan-change = Make it your own
    .built-in = The plan is a text file. Change its words, swap its exercises or add weeks, and then open it here.
    .own = This is your own plan, as it was when you opened it. After you change its file, open it again.
plan-restore = Use the built-in plan
plan-unreadable = Your own plan cannot be read.
    .detail = This is the built-in one. Open your plan again to see what is wrong. Its copy is at { $path }.
plan-not-kept = Your plan could not be kept for next time.
plan-not-forgotten = Your plan could not be put away.

## Copying and opening

plan-copy = Make a copy to change
    .advice = Save the plan as a file, and change it in any text editor. The notes at its top explain how.
    .done = The plan is saved.
plan-open = Open your own plan
    .advice = Your plan is checked, and then kept here for next time. You can always go back to the built-in one.
    .checking = Checking every week…
    .faulty = Nothing was changed. Mend what is listed below, and open the file again.

## One week

plan-aim = Aim
plan-teach = How to teach it
plan-mistakes = Usual mistakes
plan-positions = Positions to show
    .button = Project the positions
plan-game = Game: { $game }
    .button = Play the game
plan-homework = Homework
    .detail = { $easier ->
        [one] One easier exercise
       *[other] { $easier } easier exercises
    }, or { $harder ->
        [one] one harder one
       *[other] { $harder } harder ones
    }.
plan-print = Notes and worksheet
    .detail = Your notes, a sheet of { $count ->
        [one] one exercise
       *[other] { $count } exercises
    }, and its answers.
    .button = Print the week
    .done = The week is ready to print.
