<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.marblesolitaire.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Marble Solitaire</name>
  <name xml:lang="de">Murmel-Solitär</name>
  <name xml:lang="es">Solitario de canicas</name>
  <name xml:lang="fr">Solitaire à billes</name>
  <name xml:lang="it">Solitario con biglie</name>
  <name xml:lang="pt">Resta Um</name>
  <summary>Peg solitaire with hints that are never wrong</summary>
  <summary xml:lang="de">Das Brettspiel Solitär, mit Tipps, die immer stimmen</summary>
  <summary xml:lang="es">El solitario de tablero, con pistas que nunca fallan</summary>
  <summary xml:lang="fr">Le jeu du solitaire, avec des indices toujours justes</summary>
  <summary xml:lang="it">Il solitario della Bastiglia, con indizi sempre giusti</summary>
  <summary xml:lang="pt">O clássico resta um, com dicas que nunca erram</summary>
  <description>
    <p>Jump one marble over another until only one is left. Peg solitaire with nine boards, a daily puzzle, lessons and hints. It plays offline, with no account.</p>
    <p xml:lang="de">Spring mit einer Murmel über die andere, bis nur noch eine übrig ist. Das Brettspiel Solitär mit neun Brettern, Tagesrätsel, Lektionen und Tipps. Funktioniert offline und ohne Konto.</p>
    <p xml:lang="es">Salta con una canica sobre otra hasta que solo quede una. El clásico solitario, también llamado senku, con nueve tableros, un puzle cada día, lecciones y pistas. Se juega sin conexión y sin crear una cuenta.</p>
    <p xml:lang="fr">Faites sauter les billes les unes par-dessus les autres jusqu’à n’en garder qu’une. Neuf plateaux, un problème par jour, des leçons et des indices. Le jeu fonctionne hors ligne, sans compte.</p>
    <p xml:lang="it">Fai saltare le biglie una oltre l’altra finché ne resta una sola. È il solitario della Bastiglia, con nove tavolieri, uno schema al giorno, lezioni e indizi. Funziona offline, senza account.</p>
    <p xml:lang="pt">Faça uma bolinha saltar sobre outra até restar só uma. O clássico resta um, com nove tabuleiros, desafio do dia, lições e dicas. Funciona sem internet e sem cadastro.</p>
  </description>
  <launchable type="desktop-id">marble-solitaire.desktop</launchable>
  <provides>
    <binary>marble-solitaire</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
