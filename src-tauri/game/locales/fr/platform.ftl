app-summary = Le jeu du solitaire, avec des indices toujours justes
app-description = Sautez les billes jusqu’à n’en garder qu’une. Neuf plateaux, un problème quotidien, leçons et indices. Hors ligne, sans compte.
app-keywords = bille;casse-tête;plateau;
photo-library-purpose = Le jeu ouvre seulement le fichier choisi, jamais vos photos.
update-advice =
    Mise à jour nécessaire
    Le composant web est trop ancien.
    Sur Android, actualisez Android System WebView et Chrome. Ailleurs, actualisez le système.
start-failed = Téléchargement impossible. Vérifiez votre connexion.
no-webassembly = Le jeu exige WebAssembly. Sur iPhone, désactivez le mode Isolement pour ce site.
no-javascript = Le jeu exige JavaScript.
game-stopped = Le jeu s’est arrêté. La mémoire manque peut-être.
saves-erased = Le navigateur a effacé votre progression. Importez une sauvegarde dans Réglages.
other-tab = Le jeu est ouvert dans un autre onglet.
play-in-this-tab = Jouer ici
