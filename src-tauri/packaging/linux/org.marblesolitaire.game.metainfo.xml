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
    <p>Jump marbles until one is left. Nine boards, a daily puzzle, lessons and hints. Offline, with no account.</p>
    <p xml:lang="de">Spring, bis eine Murmel übrig ist. Neun Bretter, Tagesrätsel, Lektionen und Tipps. Offline und ohne Konto.</p>
    <p xml:lang="es">Salta canicas hasta dejar una. Nueve tableros, un puzle diario, lecciones y pistas. Sin conexión ni cuenta.</p>
    <p xml:lang="fr">Sautez les billes jusqu’à n’en garder qu’une. Neuf plateaux, un problème quotidien, leçons et indices. Hors ligne, sans compte.</p>
    <p xml:lang="it">Salta le biglie finché ne resta una. Nove tavolieri, uno schema quotidiano, lezioni e indizi. Offline, senza account.</p>
    <p xml:lang="pt">Salte bolinhas até restar uma. Nove tabuleiros, desafio diário, lições e dicas. Sem internet nem cadastro.</p>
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
