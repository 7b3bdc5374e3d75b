<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats><format>tar.gz</format></formats>
  <files>
    <file>
      <source>grundy</source>
      <fileMode>0755</fileMode>
    </file>
    <file><source>${project.build.directory}/grundy.jar</source></file>
    <file><source>README.md</source></file>
  </files>
  <fileSets>
    <fileSet><directory>docs</directory></fileSet>
    <fileSet><directory>examples</directory></fileSet>
  </fileSets>
</assembly>
