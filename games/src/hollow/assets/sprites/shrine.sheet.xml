<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x32" count="5" pivot="12,32">
 <animation name="dark" frames="0" />
 <animation name="lit" frames="1-4" fps="6" />
</sheet>
