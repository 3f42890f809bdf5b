<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="48x48" count="17" pivot="24,38">
 <animation name="idle" frames="0-1" fps="2.5" />
 <animation name="walk" frames="2-5" fps="10" />
 <animation name="attack" frames="6-10" fps="12" repeat="1" />
 <animation name="hurt" frames="11-12" fps="7.5" repeat="1" />
 <animation name="fall" frames="13-16" fps="7.5" repeat="1" />
</sheet>
