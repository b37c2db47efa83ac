## A pupil in a class that meets on the teacher's server.

class-code-unreadable = A class code has { $length } letters and digits. Look at the teacher's screen.
class-title = Your class
class-join-title = Join your class
class-code-field = The class code
class-code-advice = The code is on your teacher's screen.
class-join = Join
class-joining = Joining…
class-unreachable = The teacher's computer does not answer. Check the Wi-Fi, and that the class is still on.
class-greeting = Hello, { $name }!
class-tap-name = Tap your name
class-tap-pictures = Tap your three pictures.
class-not-listed = My name is not here
class-find-name = Find my name
class-waiting = Wait for your teacher.
    .advice = Your name is not on the list yet. Your teacher can let you in.
class-sign-in-again = Get in again
password-pictures = { $count ->
        [0] No picture yet
       *[other] Pictures: { $names }
    }
class-leave = I am someone else
class-empty = Your teacher has not set anything yet. It will appear here by itself.
class-progress = { $done } of { $total } done
class-review = Look again

sending-delivered = Your teacher has all of it.
sending-under-way = Sending it to your teacher…
sending-held = No connection to your teacher.
    .mark = Offline · { $name }
    .brief = Offline. Carry on: your work will be sent later.
    .advice = Carry on. Your work is kept here, and is sent when the connection is back.
sending-at-risk = Your work is not saved anywhere.
    .advice = There is no connection, and this device cannot keep it. Leave this page open, or press Hand in and copy the code.
sending-refused = Your work was not taken.
sending-by-hand = Hand in another way
sending-back = Back to your class
