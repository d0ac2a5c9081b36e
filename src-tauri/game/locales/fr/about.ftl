privacy = Confidentialité
privacy-text =
    Le jeu ne collecte rien. Il n’a ni compte, ni publicité, ni traceur.
    Vos parties restent sur votre appareil, sauf si vous les exportez ou les partagez vous-même.
