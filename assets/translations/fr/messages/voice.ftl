read-aloud = Lire à voix haute
voice-choice = { $choice } ?
voice-way-on = Touche le bouton vert. { $label }
voice-other-way = Ou touche le bouton du dessous. { $label }
voice-piece-first = Touche d'abord ta pièce.
voice-own-piece = Cette pièce est à toi. Touches-en une de l'autre couleur.

voice-move = { $mover } en { $to }
voice-capture = { $mover } prend { $to }
voice-castling = { $wing ->
        [short] petit
       *[long] grand
    } roque
voice-promotion = et devient { $piece-un }
voice-check = échec
voice-checkmate = échec et mat

settings-voice = Lecture à voix haute
    .path = Pour débuter
    .always = Toujours
    .never = Sur demande
    .advice = Touche la tortue quand tu veux pour entendre ce qui est à l'écran. « Pour débuter » te lit le parcours, ses exercices et ses jeux. La voix est celle de cet appareil.
settings-sounds = Activer les sons
voice-missing = Cet appareil n'a pas de voix pour lire.
    .advice = { $system ->
        [linux] Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng, puis relancez Chess Tutor.
        [windows] Ajoutez une voix française dans les Paramètres de Windows, sous Heure et langue, puis Voix.
        [macos] Ajoutez une voix française dans les Réglages Système, sous Accessibilité, puis Contenu énoncé.
       *[browser] Installez une voix française dans les réglages de synthèse vocale ou d'accessibilité de l'appareil, puis rechargez cette page. Les voix qui passent par Internet ne sont pas utilisées.
    } Tout le reste fonctionne sans voix.
