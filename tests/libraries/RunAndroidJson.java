// library: libandroid-json-org-java json-android.jar
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Android's org.json: build, print, parse again, report a syntax error. Independent of key order. */
public class RunAndroidJson {
    public static void main(String[] args) throws Exception {
        JSONArray all = new JSONArray();
        for (int i = 0; i < 300; i++) {
            JSONArray tags = new JSONArray().put(i % 2 == 0).put(JSONObject.NULL).put(next(9999) * 1000000007L);
            all.put(new JSONObject().put("id", i).put("name", "n\"" + next(1000) + "\"\t\u00e9")
                .put("score", next(4000) / 16.0).put("tags", tags));
        }
        String text = all.toString();
        System.out.println("compact " + text.length() + " indented " + all.toString(2).length());
        JSONArray back = new JSONArray(text);
        long longs = 0;
        double score = 0;
        int names = 0;
        for (int i = 0; i < back.length(); i++) {
            JSONObject o = back.getJSONObject(i);
            longs += o.getJSONArray("tags").getLong(2) + o.getInt("id");
            score += o.getDouble("score");
            names = names * 31 + o.getString("name").hashCode();
        }
        System.out.println("longs " + longs + " score " + score + " names " + names);
        System.out.println(new JSONArray("[1e3, -0.25, 1.5e-7, 12345678901, \"\\u0041\\u0001\", {\"k\":[]}]").toString());
        try {
            new JSONObject("{\"a\" 1}");
            System.out.println("accepted");
        } catch (JSONException e) {
            System.out.println(e.getMessage());
        }
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }
}
