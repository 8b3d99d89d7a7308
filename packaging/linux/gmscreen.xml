<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gmscreen-campaign">
    <comment>GM Screen campaign</comment>
    <comment xml:lang="es">Campaña de la Pantalla del DJ</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="gmscreen"/>
    <glob pattern="*.gmscreen"/>
    <!-- SQLite's header, with our application id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="GMSC"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
