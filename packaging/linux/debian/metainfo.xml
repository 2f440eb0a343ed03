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
      Roll five dice up to three times a turn and fill the thirteen rows of your card. Play alone,
      with up to five other people, or against three computer players. A coach gives hints and
      tells luck from skill after the game.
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
