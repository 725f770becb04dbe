package locale

import "strings"

// Under gives the texts whose ids start with any of the prefixes, with their blanks unfilled, for a page's scripts.
func (l *Locale) Under(prefixes ...string) map[string]string {
	texts := map[string]string{}
	for id, text := range l.texts().templates {
		for _, prefix := range prefixes {
			if strings.HasPrefix(id, prefix) {
				texts[id] = text
			}
		}
	}
	return texts
}
