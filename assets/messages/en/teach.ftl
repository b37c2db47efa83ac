# The Teach tab, and a teacher's classes.

teach-title = For teachers
teach-text = Enter your class once, give it work each week, and see which rule each child gets wrong. It all stays on this computer.
teach-classes = Your classes
teach-class-summary = { $pupils ->
        [0] No list
        [one] One pupil
       *[other] { $pupils } pupils
    } · { $assignments ->
        [one] one assignment
       *[other] { $assignments } assignments
    }
teach-new-class = New class
    .summary = Type or paste the names, or use a spreadsheet
teach-open-class = Open a class
    .summary = From a backup, or from another computer
teach-latest = Latest in { $class }
teach-give = Teach
teach-assign = Give an assignment
    .summary = Lessons and puzzles, in class or as homework
teach-report = Mark hand-ins
    .summary = Paste codes or drop files, and see which rules to go over
teach-project = Show on the projector
    .summary = Any lesson or set, very large
teach-pupil = Open an assignment
    .summary = Work on one, as a pupil does
teach-sets = Your sets
confirm = Yes, do it

## A class

class-first-name = My class
class-done = Done
class-assignments = Assignments
class-pupils = Pupils
class-term = Term
class-files = Print, save
class-new-advice = Give the class a name, and list its pupils. Each gets three pictures to get in with. You can change all of this later.
class-name = Name of the class
class-bad-name = The class needs a name. { $why }
class-make = Make the class
class-renamed = The class has its new name.
class-no-assignments = This class has not been given anything yet.
class-finished = { $finished } finished
class-archived = Show the archive ({ $count })
class-too-many-assignments = A class can have { $most } assignments. Start a new class for the next year.
class-assignment-gone = That assignment is no longer in the class.
class-no-list = This class has no list, so pupils type any name. With a list, each child has one place, and finds their work on any device.
class-add-pupils = Add pupils
class-use-hand-ins = Start from the names on the hand-ins
class-removed = Removed
    .summary = Their work is kept, and not shown
class-open-backup = A backup
    .advice = Open the file that Backup made. If the class is here already, what it lacks is added, and nothing is taken away.
class-open-folder = A class's folder
    .advice = Open a folder of assignments and hand-ins as a class. It stays where it is, and new work is saved in it.
class-export = Print or save
class-place = { $browser ->
        [yes] The class is kept in this browser alone. Clearing the browser's data deletes it.
       *[no] The class is kept in { $path }.
    }
class-delete = { $own ->
        [yes] Delete the class
       *[no] Take it off the list
    }
    .question = { $own ->
        [yes] “{ $name }” and all its pupils' work will be deleted for good.
       *[no] “{ $name }” will no longer be on the Teach tab. Its folder is left as it is.
    }
backup-never = This class has never been backed up.
    .where = “Print, save” has Backup.
backup-last = The last backup was { $days ->
        [0] today
        [one] yesterday
       *[other] { $days } days ago
    }.
backup-assignment = Assignment { $number }
backup-hand-in = Hand-in { $number }
export-cards = Cards
    .advice = A card for each child to keep, with their name and their three pictures. While a live class is running, each also gets a square to scan, which works as long as the address stays the same.
export-certificates = Certificates
    .advice = One PDF with a certificate for each child.
export-workbook = Mark book
    .advice = A workbook (.xlsx) with every pupil's marks for every assignment.
export-mark-book = Mark book as CSV
    .advice = The same marks as a CSV file.
export-backup = Backup
    .advice = The whole class as one file, which opens on any computer and in the browser. It has the children's pictures and work in it, so keep it safe.

## Assignments in a class

state-open = Open
    .advice = Pupils in a live class are offered it.
state-closed = Closed
    .advice = Pupils are no longer offered it. Work that is handed in still counts.
state-archived = Archived
    .advice = It is closed, and left out of the lists and the term's grid. Its marks stay in the totals and the mark book.
audience-class = Whole class
audience-all-but = All but { $group }
audience-one = One pupil
    .which = Which one?
audience-gone = A pupil who has left
held-edit = { $file } has been edited. { $voided } Until you agree, pupils get “{ $title }” as it was.
held-edit-title = An edit would void some work.
held-edit-accept = Use the edited file
held-edit-refuse = Keep it as it was

## The list

roster-unreadable = The class's list, { $path }, cannot be read. { $why }
roster-gone = That pupil is no longer on the list.
roster-bad-name = “{ $name }” cannot go on the list. { $why }
roster-full = A class can have { $most } pupils, counting those who were removed and not erased.
roster-taken = { $name } is on the list already. To tell two children apart, add an initial.
roster-added = { $count ->
        [0] No pupil was added.
        [one] One pupil was added.
       *[other] { $count } pupils were added.
    }
roster-repeats = { $many ->
        [yes] { $count } names were there already.
       *[no] On the list already: { $names }.
    } To tell two children of one name apart, add an initial.
question-who = Who handed in work as “{ $name }”?
question-is = This is { $name }
question-other = Another pupil…
question-new = A new pupil
question-nobody = Nobody in this class
question-more = { $count ->
        [one] One more name is
       *[other] { $count } more names are
    } not certain.

## One pupil

pupil-unlisted = Not on the list
pupil-progress = Progress
pupil-parent = For a parent
    .advice = One page to send home: this child's results, and what to practise. It names no other child.
pupil-settings = Name and pictures
pupil-weak = Rules that keep going wrong
    .none = None.
pupil-next = What to give next
pupil-give = Give “{ $title }”
pupil-give-other = { $other ->
        [yes] Give something else
       *[no] Give this pupil something
    }
pupil-pictures = Pictures to get in with
pupil-reset = Give new pictures
    .question = { $name } gets three new pictures, and is signed out on every device. Their card stops working. Their work stays.
    .done = The new pictures are shown below.
pupil-name = Name
pupil-rename = Rename
pupil-no-group = No group
pupil-new-group = A new group
    .add = Add
pupil-merge = One child, twice
    .start = Merge another pupil into this one
    .advice = Who is also { $name }? All their work will count here. It can be undone.
    .done = They are one pupil now.
pupil-unmerge = Undo the merge with { $name }
    .done = They are two pupils again, each with their own work.
pupil-detach = Work handed in as “{ $name }” is not theirs
    .done = That work no longer counts here. The class's first page asks whose it is.
pupil-remove = Remove from the class
pupil-removed = { $name } has been removed, and cannot get in. Their work is kept until you erase it.
pupil-restore = Bring them back
pupil-erase = Erase their data
    .question = The name and all the work of { $name } will be deleted from this class for good. Backups and their own devices still have it.
outlook-nothing = { $given ->
        [0] Nothing has been given yet.
       *[other] No assignment has been begun yet.
    }
outlook-finished = Finished { $count } of { $of ->
        [one] one assignment
       *[other] { $of } assignments
    }.
outlook-solved = Solved { $count } of { $of ->
        [one] one exercise
       *[other] { $of } exercises
    }, { $first } of them at the first try.
outlook-trend = { $way ->
        [up] More first tries are right than before
        [down] Fewer first tries are right than before
       *[level] About as many first tries are right as before
    }: { $lately }% lately, and { $before }% earlier.
outlook-rule = { $rule }: { $wrong } mistakes in { $assignments ->
        [one] one assignment
       *[other] { $assignments } assignments
    }
outlook-finish = Finish “{ $title }”.
outlook-revisit = Go over the lesson “{ $title }”.
outlook-go-on = Go on to the lesson “{ $title }”.

## The term

term-solved = Solved
term-first-try = Right first time
    .score = { $count }/{ $of } first time
term-advice = The numbers are exercises { $first_try ->
        [yes] that were right first time
       *[no] solved
    }. Press a square for that child's page. Blank: not given.
term-key = The numbers are exercises solved. … is not finished, – is not begun, and a blank was not given.
term-all-solved = All
term-half-solved = Half or more
term-few-solved = Under half
term-not-given = not given
term-column = { $title }: { $finished } have finished, and { $right } of first tries were right.
term-doubt = { $name }'s hand-in for “{ $title }” does not match its own moves, or was too long to mark. Its report says more.
score-marks = { $count } of { $of } solved, { $first } at the first try
book-marks = Mark book
book-results = Results
book-group = Group
book-finished = Assignments finished
book-assignment = Assignment
book-late = Late
book-solved = { $title }: solved
book-first-try = { $title }: first try
book-of = { $title }: out of
