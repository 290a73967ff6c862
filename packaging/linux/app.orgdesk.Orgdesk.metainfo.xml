<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.orgdesk.Orgdesk</id>
  <name>Orgdesk</name>
  <summary>Run a chain's outlets, their history and its team</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Orgdesk is for owners of restaurant and retail chains. It keeps the tree of outlets, which legal entity and
      business unit each one had on any date, who works where, and the invitations that bring people in.
    </p>
  </description>
  <launchable type="desktop-id">orgdesk.desktop</launchable>
  <provides>
    <binary>orgdesk</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
