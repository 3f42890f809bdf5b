<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="5" pivot="16,16">
 <animation name="idle" frames="0" />
 <animation name="thrust" frames="1-4" fps="20" />
</sheet>
