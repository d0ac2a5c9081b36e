# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Le jeu du solitaire, avec des indices toujours justes
app-description = Faites sauter les billes les unes par-dessus les autres jusqu’à n’en garder qu’une. Neuf plateaux, un problème par jour, des leçons et des indices. Le jeu fonctionne hors ligne, sans compte.
app-keywords = bille;casse-tête;plateau;
photo-library-purpose = Le jeu ne lit jamais vos photos. Il n’ouvre que le fichier que vous choisissez d’importer.
update-advice =
    Une mise à jour est nécessaire
    Le composant web de cet appareil est trop ancien pour Solitaire à billes.
    Sur Android, mettez à jour Android System WebView et Chrome dans le Play Store. Ailleurs, installez les mises à jour du système. Rouvrez ensuite le jeu.
