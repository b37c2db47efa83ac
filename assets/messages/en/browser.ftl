## Links

link-title = This link does not open
link-advice = Ask whoever sent it to send it again. The rest of the tutor works as usual.
link-unknown = The tutor has nothing called “{ $text }”.
link-too-long = It is too long.
link-no-code = The assignment is missing from it.
link-bad-position = The position in it cannot be used: { $why }.
link-bad-move = Move { $number } in it, “{ $text }”, cannot be played.
