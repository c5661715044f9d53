// library: libgoogle-gson-java gson.jar
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;

/** Gson: its tree and stream interfaces, which need no reflection. */
public class RunGson {
    public static void main(String[] args) {
        String text = "{'a':[1,2.5e3,true,null],\"b\":{\"c\":\"\\u00e9\\n\"}}";
        JsonObject tree = JsonParser.parseString(text).getAsJsonObject();
        JsonArray numbers = tree.getAsJsonArray("a");
        System.out.println(tree.keySet() + " " + numbers.get(0).getAsInt() + " " + numbers.get(1).getAsDouble());
        tree.addProperty("d", 12345678901L);
        System.out.println(tree + " " + tree.equals(tree.deepCopy()));
        System.out.println(numbers.get(1).getAsBigDecimal() + " " + numbers.get(1).getAsLong());
        try {
            JsonParser.parseString("{\"a\":[1,}");
        } catch (JsonParseException malformed) {
            System.out.println(malformed.getMessage());
        }
    }
}
