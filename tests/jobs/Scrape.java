// library: libjsoup-java jsoup.jar
// input: market.html
// no-rom: it has no keep-rules
import java.io.File;
import org.jsoup.Jsoup;
import org.jsoup.safety.Safelist;

/** Parses untidy HTML from a file, extracts from it, cleans it and rewrites it. */
public class Scrape {
    public static void main(String[] args) throws Exception {
        var page = Jsoup.parse(new File("market.html"), null, "https://market.example/town/");
        System.out.println(page.title());
        for (var link : page.select("table.stalls td:first-child > a")) {
            System.out.println(link.text() + " -> " + link.absUrl("href"));
        }
        System.out.println(page.select("tr[data-row=north] td:matches(^\\d+$)").eachText());
        System.out.println(Jsoup.clean(page.getElementById("notice").html(), Safelist.basic()));

        var body = page.selectFirst("tbody");
        for (int i = 0; i < 500; i++) body.append("<tr><td>Stall " + i + "<td>odds & ends<td>" + i % 30);
        String html = page.outerHtml();
        System.out.printf("%d cells, hash %08x%n", Jsoup.parse(html).select("td").size(), html.hashCode());
    }
}
