<?xml version='1.0' encoding='UTF-8'?>
<sheet>
 <slice name="panel" border="8" />
</sheet>
