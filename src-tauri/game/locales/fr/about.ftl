privacy = Confidentialité
privacy-text =
    Le jeu ne collecte rien. Ni compte, ni publicité, ni traceur, ni cookie.
    Vos données restent sur l’appareil, sauf export, partage ou sauvegarde de l’appareil. Effacez-les dans Réglages.
    Un lien partagé contient le problème, vos sauts, temps, essais et aides, votre nom éventuel, et un identifiant aléatoire commun à vos liens. L’hébergeur ne le reçoit jamais.
    L’application installée n’utilise aucun réseau. L’application web télécharge seulement ses fichiers, et son hébergeur peut enregistrer votre adresse IP.
credits = Remerciements
credits-text =
    La solution en 18 coups est d’Ernest Bergholt, prouvée minimale par John Beasley. Les figures classiques sont traditionnelles.
    Calculs vérifiés d’après George Bell, l’OEIS et Pegs de Simon Tatham.
licence = Licence
licence-text =
    © 2026 Les auteurs de Marble Solitaire.
    Logiciel libre sans garantie, sous licence MIT ou Apache 2.0, au choix.
notices = Textes des licences
notices-text =
    Logiciels utilisés selon l’édition. Les sources des bibliothèques Rust sont dans le registre public de Rust.
