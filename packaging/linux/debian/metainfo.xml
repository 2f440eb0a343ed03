<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$REVERSE_DNS</id>
  <name>$NAME</name>
  <summary>$SUMMARY</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$AUTHORS</developer_name>
  $HOMEPAGE_ELEMENT
  <description>
    <p>
      Roll five dice up to three times a turn and fill your card. Play alone, with up to five other
      people, or against three computer players, under your own house rules and with real dice if
      you like. A coach explains its hints, tells luck from skill and sets practice problems. Each
      day has a game of its own.
    </p>
  </description>
  <launchable type="desktop-id">$GAME.desktop</launchable>
  <provides>
    <binary>$GAME</binary>
    <binary>$CLI</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$VERSION" date="$DAY"/>
  </releases>
</component>
