<!-- The broker that the tests run. Maven only fetches these jars. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>stepmark</groupId>
  <artifactId>test-broker</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>4.2.1</version>
    </dependency>
  </dependencies>
</project>
