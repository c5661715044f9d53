package java.time;

import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;

/** A zone with a name. */
final class ZoneRegion extends ZoneId {
    private final String id;
    /** Null if the provider wants to be asked each time. */
    private final ZoneRules rules;

    ZoneRegion(String id, ZoneRules rules) {
        this.id = id;
        this.rules = rules;
    }

    static ZoneRegion named(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            boolean isLetter = (c | ' ') >= 'a' && (c | ' ') <= 'z';
            if (!isLetter && (i == 0 || "/0123456789~._+-".indexOf(c) < 0)) {
                throw new DateTimeException("Invalid ID for region-based ZoneId, invalid format: " + id);
            }
        }
        return new ZoneRegion(id, ZoneRulesProvider.getRules(id, true));
    }

    @Override
    public String getId() {
        return id;
    }

    @Override
    public ZoneRules getRules() {
        return rules != null ? rules : ZoneRulesProvider.getRules(id, false);
    }
}
