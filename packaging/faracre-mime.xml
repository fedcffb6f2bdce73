<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-faracre">
    <comment>Far Acre game</comment>
    <icon name="faracre"/>
    <glob pattern="*.faracre"/>
  </mime-type>
</mime-info>
