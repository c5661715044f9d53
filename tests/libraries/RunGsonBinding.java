// library: libgoogle-gson-java gson.jar
// keep: RunGsonBinding$Reading#* RunGsonBinding$Place#* RunGsonBinding$Unit#*
// keep: java.lang.Class#isRecord java.lang.Class#getRecordComponents
// keep: java.lang.reflect.RecordComponent#getName java.lang.reflect.RecordComponent#getType
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import java.util.List;

/** Gson: binding records, which it does by reflection. It calls the methods for records by reflection too. */
public class RunGsonBinding {
    enum Unit { CELSIUS, @SerializedName("%") PERCENT }

    record Place(String room, int floor) {}

    record Reading(@SerializedName("id") long sensor, double value, Unit unit, List<Place> places, int[] raw) {}

    public static void main(String[] args) {
        Gson gson = new Gson();
        String text = "{'id':42,'value':21.5,'unit':'%','places':[{'room':'hall','floor':2}],'raw':[1,2]}";
        Reading reading = gson.fromJson(text, Reading.class);
        System.out.println(reading.sensor() + " " + reading.value() + " " + reading.unit() + " " + reading.places());
        System.out.println(gson.toJson(reading));
        try {
            gson.fromJson("{'floor':null}", Place.class);
        } catch (JsonParseException refused) {
            System.out.println(refused.getMessage());
        }
    }
}
