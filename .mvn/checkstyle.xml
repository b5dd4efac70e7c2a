<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and bug patterns are Error Prone's; these are the conventions that remain. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="700"/>
  </module>
  <module name="JavadocPackage">
    <property name="id" value="documented"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="documented"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]java[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="MissingJavadocType">
      <property name="id" value="documented"/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="documented"/>
      <property name="query" value="//OBJBLOCK//*"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="ModifierOrder"/>
    <module name="ArrayTypeStyle"/>
    <module name="UpperEll"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="DefaultComesLast"/>
    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
  </module>
</module>
