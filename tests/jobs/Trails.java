// library: libgoogle-gson-java gson.jar
// input: trails.json
// no-rom: it has no keep-rules
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSyntaxException;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import java.io.FileReader;
import java.util.List;
import java.util.Map;

/** Binds JSON to objects, changes them, and writes them back. */
public class Trails {
    enum Grade { EASY, HARD }

    static class Trail {
        String name;
        @SerializedName("length_km") double length;
        Grade grade;
        Map<String, Integer> huts;
        transient int visits;
    }

    public static void main(String[] args) throws Exception {
        var gson = new GsonBuilder().setPrettyPrinting().create();
        var type = new TypeToken<List<Trail>>() {}.getType();
        List<Trail> trails;
        try (var in = new FileReader("trails.json")) {
            trails = gson.fromJson(in, type);
        }
        for (int round = 0; round < 1000; round++) {
            trails.get(round % trails.size()).huts.merge("Tent", 1, Integer::sum);
            trails = gson.fromJson(gson.toJson(trails), type);
        }
        System.out.println(gson.toJson(trails));
        try {
            gson.fromJson("{\"huts\": [3]}", Trail.class);
        } catch (JsonSyntaxException e) {
            System.out.println(e.getCause().getMessage());
        }
    }
}
