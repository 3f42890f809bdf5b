<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="40x40" count="4" pivot="20,20">
 <animation name="idle" frames="0" />
 <animation name="drive" frames="0-3" fps="10" />
</sheet>
