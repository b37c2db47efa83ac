## Starting a class

serve-no-folder = { $path } is not a folder.
serve-folder-taken = A class is running in { $path } already. Stop that one first, or use another folder.
serve-folder-public = { $path } is inside the browser build, where anyone could fetch its files. Use another folder.
serve-bad-keys = { $path } is damaged, or a later release wrote it. Delete it to get a new class code and key.
serve-file = { $path } cannot be used: { $cause }.
serve-port-taken = Another program is using { $address }.
serve-no-socket = The class cannot listen on { $address }: { $cause }.

serve-bad-site = Give the address at which the tutor opens, such as https://example.org/chess/
serve-private = Only this computer can join.
serve-shared = Shared on the local network.
serve-offline = Shared, but this computer is on no network. Connect it, and start the class again.
serve-no-build = The browser build is missing, so pupils have nothing to open. Run scripts/build-web in the source folder, and start the class again.
    .named = There is no browser build in { $path }, so pupils have nothing to open. Run scripts/build-web in the source folder, and start the class again.
serve-no-assignment = No assignment is open, so pupils have nothing to do. One that you give, or put in the class's folder, appears at once.
serve-full = { $most } pupils have joined today, which is the limit, and others are being turned away.
serve-trouble = Work cannot be saved in { $path }: { $cause }. It waits on the pupils' devices, and will be sent again.

## Why a request is refused

deny-unreadable = The class could not read that: { $why }
deny-key = This page is for the teacher. Open the address with the key in it, which is shown where the class was started.
deny-code = That is not the code of this class. Look at the teacher's screen.
deny-not-yours = That work is another pupil's.
deny-full = The class is full: it has { $most } pupils. Tell your teacher.
deny-not-found = There is nothing at this address.
deny-assignment = This class does not have that assignment.
deny-pictures = Those are not your pictures. Try again.
deny-many-pictures = That was many tries. Ask your teacher.
deny-signed-out = Tap your name and your pictures again, or ask your teacher.
deny-host = This class does not answer under that name. Use the address in numbers that the teacher shows, or start the class with `serve --name`.
deny-method = This address takes only { $allowed }.
deny-slow = The message took too long to arrive. Try again.
deny-body = The message is too large: the limit is { $megabytes } MB.
deny-hand-in = This work is too large to send: the limit is { $megabytes } MB. Hand it in as a file.
deny-fast = Too many messages came at once. Wait a moment.
deny-guesses = That is wrong, and there have been many wrong tries. Check it, and wait a moment.
deny-busy = The teacher's computer is busy. Try again in a moment.
deny-save = The teacher's computer could not save your work just now. It will be sent again.

## The teacher's pages

live-title = Chess Tutor class
live-join = Join the class
live-scan = Scan the square, or open
live-code = Class code
live-qr = QR code to join the class
live-project = Show on the projector
live-joined = { $count ->
        [0] Nobody is here yet today
        [one] One pupil is here today
       *[other] { $count } pupils are here today
    }
live-absent = { $count ->
        [one] One pupil has
       *[other] { $count } pupils have
    } not come today
live-stuck = { $count ->
        [0] Nobody is stuck now
        [one] One pupil is stuck now
       *[other] { $count } pupils are stuck now
    }
live-stuck-at = { $name } has had { $slips } mistakes or hints at exercise { $number } of “{ $title }”.
live-waiting = Someone called “{ $name }” is waiting to be let in.
live-not-waiting = That device is no longer waiting.
live-turn-away = Turn them away
live-locked-out = { $name } has tried too many wrong pictures. They can try again in five minutes, or at once with new pictures.
live-csv = Download as CSV
live-lost = The class does not answer, so this page is out of date. It goes on trying.

## The class in the window

teach-class = Start a live class
host-what = What pupils get
    .none = No assignment is open yet. One that you give while the class runs appears at once.
host-watch = See how they are doing
host-needed = { $count ->
        [one] One pupil needs
       *[other] { $count } pupils need
    } the teacher to get in. Press “See how they are doing”.
host-text = Pupils join in a browser on any device, with nothing to install. This window must stay open.
host-who = Who can join
    .advice = { $shared ->
        [yes] Any device on this computer's Wi-Fi or network can join with the class code. If your system asks, let Chess Tutor through its firewall.
       *[no] This is for trying it out. Pupils' own devices cannot join.
    }
host-private = Only this computer
    .warning = Only this computer can join. To let pupils in, stop the class and choose “Devices on this network”.
host-shared = Devices on this network
host-start = Start class
host-failed = The class could not start.
host-running = Your class is running
host-report = See the report
host-stop = Stop the class
host-stopped = The class has stopped. Its work is saved.
host-add = Give another assignment
host-copy = { $copied ->
        [yes] Copied. Keep it from the pupils
       *[no] Copy the link to the report
    }
host-other = Show another network's address
