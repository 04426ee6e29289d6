<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>boat-jme</artifactId>
  <version>1</version>
  <description>A boat among islands and crates, in jMonkeyEngine, on Ripplewing's water.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.executable>${java.home}/bin/java</exec.executable>
    <exec.args>${first.thread} -classpath %classpath example.BoatGame</exec.args>
    <lwjgl.version>3.3.6</lwjgl.version>
    <first.thread>-Dfirst.thread=any</first.thread>
  </properties>

  <!-- All of LWJGL must be of one version. This is the engine's. -->
  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-bom</artifactId><version>${lwjgl.version}</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>dev.ripplewing</groupId><artifactId>ripplewing</artifactId><version>0.2.0</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-lwjgl3</artifactId><version>3.9.0-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-desktop</artifactId><version>3.9.0-stable</version></dependency>

    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.13.4</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.4.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
      <plugin><groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.6.4</version></plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The MoltenVK of LWJGL 3.3 is too old, and a window needs the first thread. -->
      <id>macos</id>
      <activation><os><family>mac</family></os></activation>
      <properties><lwjgl.version>3.4.3</lwjgl.version><first.thread>-XstartOnFirstThread</first.thread></properties>
    </profile>
  </profiles>
</project>
