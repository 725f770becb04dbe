package web

import (
	"net/url"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/view"
)

func (s *server) signInPage(v *visit, status int, account view.Account) (err error) {
	if account.LosesGames, err = s.losesGames(v); err != nil {
		return err
	}
	return v.render(status, view.SignInPage(v.page, account))
}

func (s *server) recoverPage(v *visit, status int, account view.Account) (err error) {
	if account.LosesGames, err = s.losesGames(v); err != nil {
		return err
	}
	return v.render(status, view.RecoverPage(v.page, account))
}

// losesGames reports whether becoming someone else would leave a guest's games behind for good.
func (s *server) losesGames(v *visit) (bool, error) {
	if v.visitor.Claimed {
		return false, nil
	}
	return s.hasGames(v)
}

func (s *server) signIn(v *visit, form url.Values) error {
	credentials, err := s.Hub.SignIn(v.r.Context(), v.visitor, loginFromForm(form))
	if err != nil {
		return err
	}
	s.switchTo(v, credentials.Token)
	return v.redirect(v.next())
}

func (s *server) recoverName(v *visit, form url.Values) error {
	recovered, err := s.Hub.Recover(v.r.Context(), v.visitor, protocol.CodeLogin{Login: loginFromForm(form), Code: form.Get("code")})
	if err == nil {
		s.switchTo(v, recovered.Token)
	}
	return v.showRecoveryCode(recovered.RecoveryCode, err)
}

// switchTo replaces a browser's token, and ends the old one so that its other tabs do not go on as who it was.
func (s *server) switchTo(v *visit, token string) {
	_ = s.Hub.SignOut(v.visitor) // Failing that, it is a token that nobody holds.
	s.setIdentity(v, token)
}

func loginFromForm(form url.Values) protocol.Login {
	return protocol.Login{Name: form.Get("name"), Password: form.Get("password")}
}
