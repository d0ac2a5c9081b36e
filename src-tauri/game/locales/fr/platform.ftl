# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Le jeu du solitaire, avec des indices toujours justes
app-description = Faites sauter les billes les unes par-dessus les autres jusqu’à n’en garder qu’une. Neuf plateaux, un problème par jour, des leçons et des indices. Le jeu fonctionne hors ligne, sans compte.
app-keywords = bille;casse-tête;plateau;
photo-library-purpose = Le jeu ne lit jamais vos photos. Il n’ouvre que le fichier que vous choisissez d’importer.
update-advice =
    Une mise à jour est nécessaire
    Le composant web de cet appareil est trop ancien pour Solitaire à billes.
    Sur Android, mettez à jour Android System WebView et Chrome dans le Play Store. Ailleurs, installez les mises à jour du système. Rouvrez ensuite le jeu.
start-failed = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.
no-webassembly = Le jeu a besoin de WebAssembly, qui est désactivé dans ce navigateur. Sur iPhone, désactivez le mode Isolement pour ce site.
no-javascript = Le jeu a besoin de JavaScript.
game-stopped = Le jeu s’est arrêté. L’appareil manque peut-être de mémoire.
saves-erased = Le navigateur a effacé les données de ce site, et votre progression avec elles. Si vous avez une sauvegarde, vous pouvez l’importer dans les réglages.
other-tab = Le jeu est ouvert dans un autre onglet.
play-in-this-tab = Jouer ici
