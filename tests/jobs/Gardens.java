// library: libjackson2-databind-java jackson-databind.jar
// library: libjackson2-databind-java jackson-core.jar
// library: libjackson2-databind-java jackson-annotations.jar
// input: garden.json
// no-rom: it has no keep-rules
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.math.BigDecimal;
import java.util.List;

/** Binds JSON to a bean that holds polymorphic records, and writes it back. */
public class Gardens {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "shape")
    @JsonSubTypes({@JsonSubTypes.Type(name = "round", value = Round.class),
            @JsonSubTypes.Type(name = "oblong", value = Oblong.class)})
    public interface Bed {}

    public record Round(int radius, List<String> plants) implements Bed {}

    public record Oblong(int width, int depth, List<String> plants) implements Bed {}

    public static class Garden {
        public String owner;
        public List<Bed> beds;
        @JsonProperty("budget_eur") public BigDecimal budget;
    }

    public static void main(String[] args) throws Exception {
        var mapper = new ObjectMapper();
        Garden garden = mapper.readValue(new File("garden.json"), Garden.class);
        for (int week = 0; week < 1000; week++) {
            garden.budget = garden.budget.add(new BigDecimal("0.05"));
            garden = mapper.readValue(mapper.writeValueAsBytes(garden), Garden.class);
        }
        System.out.println(garden.beds);
        System.out.println(mapper.writerWithDefaultPrettyPrinter().writeValueAsString(garden));
        System.out.println(mapper.valueToTree(garden).at("/beds/0/plants/1"));
        try {
            mapper.readValue("{\"beds\": [{\"shape\": \"round\", \"radius\": \"wide\"}]}", Garden.class);
        } catch (JsonMappingException e) {
            System.out.println("refused at " + e.getPathReference());
        }
    }
}
