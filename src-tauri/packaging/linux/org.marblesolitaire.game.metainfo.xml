<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.marblesolitaire.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Marble Solitaire</name>
  <name xml:lang="fr">Solitaire à billes</name>
  <summary>Peg solitaire with exact hints</summary>
  <summary xml:lang="fr">Le jeu du solitaire, avec des indices exacts</summary>
  <description>
    <p>Jump one marble over another until only one is left, on the English cross, the French board and seven others. It plays offline, in English and French.</p>
    <p xml:lang="fr">Sautez une bille par-dessus une autre jusqu’à n’en garder qu’une, sur la croix anglaise, le plateau français et sept autres. Le jeu fonctionne hors ligne, en français et en anglais.</p>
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
