<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>verdet::gui::Exporting</name>
    <message numerus="yes">
        <source>%Ln source(s) written to %1.</source>
        <translation>
            <numerusform>%Ln source was written to %1.</numerusform>
            <numerusform>%Ln sources were written to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::gui::ProjectKeeper</name>
    <message numerus="yes">
        <source>The data of %n labelled source(s) have changed, so those labels are held back.</source>
        <translation>
            <numerusform>The data of %n labelled source have changed, so those labels are held back.</numerusform>
            <numerusform>The data of %n labelled sources have changed, so those labels are held back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n labelled source(s) cannot be found; the project keeps those labels.</source>
        <translation>
            <numerusform>%n labelled source cannot be found; the project keeps those labels.</numerusform>
            <numerusform>%n labelled sources cannot be found; the project keeps those labels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::gui::SampLink</name>
    <message numerus="yes">
        <source>Sent to %Ln program(s).</source>
        <translation>
            <numerusform>Sent to %Ln program.</numerusform>
            <numerusform>Sent to %Ln programs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnsDialog</name>
    <message numerus="yes">
        <source>Do the same for %n other file(s) with as many columns</source>
        <translation>
            <numerusform>Do the same for %n other file with as many columns</numerusform>
            <numerusform>Do the same for %n other files with as many columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ExportDialog</name>
    <message numerus="yes">
        <source>%Ln source(s) will be written over the file that is there.</source>
        <translation>
            <numerusform>%Ln source will be written over the file that is there.</numerusform>
            <numerusform>%Ln sources will be written over the file that is there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) will be written.</source>
        <translation>
            <numerusform>%Ln source will be written.</numerusform>
            <numerusform>%Ln sources will be written.</numerusform>
        </translation>
    </message>
</context>
</TS>
