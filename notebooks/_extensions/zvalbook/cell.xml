<?xml version="1.0" encoding="UTF-8"?>
<!-- The highlighter's own PHP, and magics. An argument may be prose, so nothing in it reaches past its line. -->
<language name="phpcell" version="1" kateversion="5.0" section="Scripts" extensions="">
  <highlighting>
    <contexts>
      <context name="Cell" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="%%?[a-z]\w*\b(?!\s*;)" firstNonSpace="true" attribute="Magic" context="Argument"/>
        <RegExpr String="\$\w*[^\x00-\x7f]\w*" attribute="Variable"/>
        <IncludeRules context="phpsource##PHP/PHP"/>
      </context>
      <context name="Argument" attribute="Normal" lineEndContext="#pop">
        <RegExpr String="\$\w+" attribute="Variable"/>
        <RegExpr String="\d[\d_.]*" attribute="Number"/>
        <RegExpr String="\w[\w']*" attribute="Normal"/>
        <RegExpr String="'[^']*'|&quot;[^&quot;]*&quot;" attribute="String"/>
        <RegExpr String="(//|#(?!\d)).*" attribute="Comment"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Magic" defStyleNum="dsPreprocessor"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
