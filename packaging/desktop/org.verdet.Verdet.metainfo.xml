<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.verdet.Verdet</id>
  <name>Verdet</name>
  <summary>See which polarised radio sources are Faraday complex, and why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Verdet ranks radio spectra by their probability of Faraday complexity, draws each Faraday dispersion function and
      explains each verdict. It is for astronomers who vet candidates, for teachers, and for people who diagnose models.
    </p>
    <p>It also advises which bright sources to remove from a LOFAR observation.</p>
  </description>
  <launchable type="desktop-id">org.verdet.Verdet.desktop</launchable>
  <provides>
    <binary>verdet</binary>
    <binary>verdet-cli</binary>
    <mediatype>application/x-verdet-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2027-01-06"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
