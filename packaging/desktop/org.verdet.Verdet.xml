<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-verdet-project">
    <comment>Verdet project</comment>
    <comment xml:lang="de">Verdet-Projekt</comment>
    <comment xml:lang="es">Proyecto de Verdet</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.verdet.Verdet"/>
    <glob pattern="*.verdet"/>
  </mime-type>
</mime-info>
