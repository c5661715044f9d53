// library: librhino-java rhino.jar
// input: rules.js
// no-rom: it has no keep-rules
import java.io.FileReader;
import java.util.Map;
import java.util.TreeMap;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.RhinoException;

/** Embeds JavaScript in Rhino's interpreter, with calls in both directions. */
public class Till {
    private final Map<String, Integer> offers = new TreeMap<>();

    public int cents(String fruit) { return 10 * fruit.length() + fruit.charAt(1) % 10; }
    public void countOffer(String fruit) { offers.merge(fruit, 1, Integer::sum); }

    public static void main(String[] args) throws Exception {
        try (var context = Context.enter(); var rules = new FileReader("rules.js")) {
            context.setOptimizationLevel(-1);
            context.setLanguageVersion(Context.VERSION_ES6);
            var scope = context.initStandardObjects();
            var till = new Till();
            scope.put("till", scope, Context.javaToJS(till, scope));
            context.evaluateReader(scope, rules, "rules.js", 1, null);
            var price = (Function) scope.get("price", scope);
            double total = 0;
            for (int i = 0; i < 2000; i++) {
                String basket = "{\"pear\": " + i % 7 + ", \"plum\": " + i % 13 + ", \"quince\": 2}";
                total += Context.toNumber(price.call(context, scope, scope, new Object[] {basket}));
            }
            System.out.println(total + " " + till.offers);
            try {
                price.call(context, scope, scope, new Object[] {"null"});
            } catch (RhinoException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
