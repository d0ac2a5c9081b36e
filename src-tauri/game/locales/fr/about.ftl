# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Confidentialité
privacy-text =
    Le jeu ne collecte aucune donnée. Il n’y a ni compte, ni publicité, ni traceur.
    Vos parties, vos résultats, vos réglages et les noms que vous saisissez sont conservés sur votre appareil. Ils n’en sortent que si vous les exportez ou les partagez, ou avec la sauvegarde de l’appareil si elle est activée.
    Un lien que vous partagez contient le problème, vos sauts, votre temps et vos essais, l’aide éventuelle, votre nom si vous en avez donné un, et un identifiant aléatoire, le même dans tous vos liens. Il ne va que là où vous l’envoyez, jamais chez l’hébergeur du site.
    L’application installée n’utilise pas le réseau. L’application web ne fait que télécharger ses propres fichiers depuis son site, dont l’hébergeur peut enregistrer votre adresse IP, comme pour toute page. Elle ne dépose aucun cookie.
    Pour tout effacer, supprimez les données de l’application, ou celles du site dans votre navigateur.
credits = Remerciements
credits-text =
    La solution de la croix en 18 coups est due à Ernest Bergholt (1912). John Beasley a prouvé en 1964 qu’il n’en existe pas de plus courte.
    Les calculs du jeu sont vérifiés à l’aide des résultats publiés par George Bell et dans l’Encyclopédie en ligne des suites de nombres entiers, ainsi que du jeu Pegs de Simon Tatham.
    Les figures classiques de la collection sont traditionnelles.
licence = Licence
licence-text =
    © 2026 Les auteurs de Marble Solitaire.
    Ce logiciel est libre, et fourni sans garantie. Vous pouvez l’utiliser, le modifier et le partager sous licence MIT ou Apache 2.0, à votre choix. Toutes deux figurent ci-dessous.
notices = Textes des licences
notices-text =
    Le jeu repose sur les logiciels libres suivants, dont certains ne servent que sur une plateforme. Le code source de chaque bibliothèque Rust se trouve dans le registre public de Rust, sous son nom. Les licences sont reproduites en anglais.
